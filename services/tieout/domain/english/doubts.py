"""Words that could reverse a fact near them, and words that only link one to another."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These undo what stands before them, as well as what follows.
UNDOING = _words("""
according allegedly blocked bounced canceled cancelled declined dishonored dishonoured failed false hypothetical if
incorrect never purportedly rejected reportedly reversed stopped supposedly unless unpaid unsuccessful
unsuccessfully untrue voided wrong
""")
# These deny what follows, suppose it, or give it as someone's word. The "t" is that of "didn't".
REVERSING = UNDOING | _words("""
agreed allege alleged alleges anticipated apart apparently aside asked asks attempt attempted attempting attempts
avoided believed believes besides budgeted can cannot claim claimed claiming claims could demanded denied denies
deny denying disputed disputes doubt doubtful doubts erroneously estimate estimated except excluding expect expected
expecting expects explained explains fails fake falsely fictitious forecast forged future hope hoped incorrectly
insisted insists instead instructed intend intended intending intends intention invoiced maintained may might
mistaken mistakenly must neither no nobody none nor not nothing offered ought owed owes owing pending plan planned
planning plans pretended prevented projected promise promised promising propose proposed purported quoted rather
recalled recalls refuse refused request requested requesting requests said say saying says scheduled seeking seeks
shall should sought state stated states t tell tells thought told tried tries try trying want wanted wants whether
will wish wished withheld without would wrongly
""")
# After one of these, "that" brings in something which the writer holds to be so.
ASSERTING = _words("""
confirm confirmed confirms established find found identified indicate indicates note noted notes observed reveal
revealed reveals show showed shown shows
""")
# These order or link a note's sentences. Where nothing can be checked against them, the rest is read without them.
LINKING = _words("""
afterwards again alone already also altogether even finally first however indeed instead just later meanwhile often only
soon still subsequently then thereafter therefore thus
""")
# These change what a figure is of, so it is never read without them.
RESCOPING = _words("""
annual annually biweekly daily ever fortnightly monthly nightly quarterly weekday weekend weekly yearly
""")
# Beside these, a sum of money need not be one that was paid.
NOT_PAID = _words("""
average averaged averaging balance cheaper cost debt difference earns higher invoice leaves leaving left less limit
loss lower more net price profile profiled remained remaining retained short threshold turnover value valued
""")
