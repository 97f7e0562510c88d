packages:
  - apps/*
  - packages/*
savePrefix: ""
# No dependency gets to add instructions for coding agents to this checkout.
skills:
  dirs: []
