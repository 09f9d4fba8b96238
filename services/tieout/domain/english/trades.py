"""Words that show a name to be a firm's, and not a person's."""

_WORDS = """
& academy advisory agency air airlines associates association auto bakery bank bar builders cafe cabs capital care
casino center centre charity city clinic club college company construction consulting council county credit dental
department diner electric energy engineering enterprises exchange express finance financial fitness food foods
foundation freight fuel fund garage gas grocery group gym holdings homes hospital hotel imports industrial industries
insurance international investment investments logistics management marine market mart media metals mobile mortgage
motors office online outlet partners pay payments payroll pension pharmacy plan power properties property realty
restaurant retail revenue roofing school service services shipping shop solutions station store stores studio
supermarket supplies supply systems tavern tax telecom trade traders trading transport travel trust union university
utilities ventures water wholesale wireless works
"""
TRADE_WORDS = frozenset(_WORDS.split())


FIRM_WORDS = frozenset(("business", "company", "entity", "firm"))
# One of these can stand for a body that has it in its name.
_ORGANISATIONS = """
academy agency association bakery brokerage cafe casino charity church clinic club college cooperative council county
dealership exchange foundation fund garage hospital hotel lodge ministry municipality partnership pharmacy practice
restaurant school society solicitors store studio treasury trust union university
"""
ORGANISATIONS = frozenset(_ORGANISATIONS.split())
