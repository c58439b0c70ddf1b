tm_library(viewer USES base image palette c2p_tables exe)
