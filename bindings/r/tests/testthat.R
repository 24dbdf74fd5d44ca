library(testthat)
library(tact)

test_check("tact")
