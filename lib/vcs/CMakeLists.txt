tm_library(vcs USES base machine image motion palette sample music scene)
