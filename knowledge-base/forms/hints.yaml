# Ours. How indicators bear on what a report suggests, in every format.
hints:
  # These describe the month as a whole, wages and all, so their rows are suggested only if nothing else matched.
  background: [activity_surge, above_expected_activity, round_amounts, dormant_reactivation]
  # The customer is the victim, so the payee is suggested as the subject.
  victim: [older_customer_new_payee]
