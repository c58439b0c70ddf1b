tm_library(vcs USES base machine image palette sample music)
