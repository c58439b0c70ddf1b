tm_library(zoomer USES base pack machine image palette)
