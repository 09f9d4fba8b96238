# How many calendar days a report has, from the day that the facts were detected. The id is the report's format.
# Where the law names no number, ours is a target: lay your own country's over it.
filing_deadlines:
  - id: fincen
    days: 30  # 60 are allowed when no suspect is known, which is never counted on
    source: FinCEN, Reports by banks of suspicious transactions
    rule_id: 31 CFR 1020.320(b)(3)
    address: https://www.ecfr.gov/current/title-31/section-1020.320
    checked: secondary
  - id: goaml
    days: 3
    source: Tieout default target
    rule_id: for "promptly" in FATF Recommendation 20
    checked: ours
  - id: uk
    days: 3
    source: Tieout default target
    rule_id: for "as soon as is practicable" in section 330 of the Proceeds of Crime Act 2002
    checked: ours

# Counted from the day of filing. FinCEN calls this timetable optional. With no entry, no review is scheduled.
continuing_reviews:
  - id: fincen
    review_days: 90
    file_days: 120
    source: FinCEN, Frequently Asked Questions Regarding Suspicious Activity Reporting Requirements, 9 October 2025
    rule_id: Timeline for continuing activity
    checked: secondary
