tm_library(mp2 USES base sample PACKAGES twolame)
