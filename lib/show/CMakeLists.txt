tm_library(show USES base machine pack sample music exe disk image viewer)
