packages:
  - packages/*
  - services/*
  - test
