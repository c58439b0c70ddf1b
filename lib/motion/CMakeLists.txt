tm_library(motion USES base machine image music PACKAGES expat stb)
