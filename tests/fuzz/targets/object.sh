# shellcheck shell=bash
# shellcheck source=tests/support/objects.sh
source "${root:?}/tests/support/objects.sh"
amiga_object >seeds/all.o
