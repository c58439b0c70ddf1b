tm_library(vcs USES base image palette)
