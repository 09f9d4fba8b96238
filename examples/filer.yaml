# The institution that files. This one is made up. See docs/reports.md.
name: Example Bank
address: {street: "1 Example Street", city: Exampleton, state: VA, postcode: 22113, country: US}
phone: 703 555 0142
contact_office: Example Bank BSA Office

# By the names that the ledger's `location` gives.
branches:
  Main St: {street: "10 Main Street", city: Exampleton, state: VA, postcode: 22113, country: US}
  Airport: {street: "2 Terminal Road", city: Exampleton, state: VA, postcode: 22114, country: US}
  Westgate: {street: "30 Westgate Avenue", city: Exampleton, state: VA, postcode: 22115, country: US}

# Keep the section of each format that you file in.
fincen:
  ein: 54-1234560
  transmitter_control_code: PEXAMPLE
  regulator: FDIC
  institution_type: depository

goaml:
  rentity_id: 1234
  institution_code: EXAMPLE
  reporting_person: {first_name: Example, last_name: Officer}

uk:
  nominated_officer: Example Officer
