tm_library(show USES base machine pack sample music mp2 exe disk image viewer)
