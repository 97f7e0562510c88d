packages:
  - apps/*
  - packages/*
savePrefix: ""
