"""Routine purposes of a payment, which its reference can bear out. A payer's word for a loan or a gift cannot."""

PURPOSES = (
    *("payroll", "salary", "wages", "pension", "social security", "benefit", "dividend", "interest", "stipend"),
    *("rent", "mortgage", "insurance", "premium", "tax", "utility", "utilities", "tuition", "subscription"),
    *("scholarship", "settlement", "groceries", "fuel", "pharmacy", "lease", "vat", "diesel", "electricity"),
)
