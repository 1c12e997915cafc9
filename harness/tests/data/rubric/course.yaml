total: 100
points:
  3.5: 6
deductions:
  default: 5
  root-flag: 10%
waivers:
  alice.zip: [budget, root-flag]
  s1002: exploration
