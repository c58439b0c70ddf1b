tm_library(viewer USES base image palette exe)
