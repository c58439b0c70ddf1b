#!/usr/bin/env bash
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

make-step folder 'a/ö b/c/' kept a
[[ -d 'a/ö b/c' ]] || fail 'no folder was made'
printf 'one\r\n\032two\n' >kept/file
make-step copy kept/file 'a/ö b/.copy'
cmp kept/file 'a/ö b/.copy'
refuses 1 'is a file' make-step folder kept/file
refuses 1 gone make-step copy gone new
refuses 2 'takes a file and' make-step copy kept/file
refuses 2 folder make-step fodler new

for name in . ./ a/.. ''; do
    refuses 2 'is never removed' make-step remove kept/file "$name"
done
# Wine shows a link as the folder that it leads to.
under_wine || ln -s ../kept a/link
make-step remove a/link/ a gone 'gone.*'
equal "$(find . | sort | xargs)" '. ./kept ./kept/file'

printf 'part.hunk: part.s "my art/ä (1).i"\r\n' >part.d
make-step depfile part.d part.o
equal "$(head -n 3 part.d)" $'part.o: \\\n  part.s \\\n  my\\ art/ä\\ (1).i'
mkdir 'my art'
touch -d '-1 hour' part.s 'my art/ä (1).i'
touch -d '-1 minute' part.o
printf 'include part.d\npart.o:\n\t@echo made\n' >Makefile
MAKEFLAGS='' make -q
touch 'my art/ä (1).i'
equal "$(MAKEFLAGS='' make -s)" made
rm -r 'my art'
equal "$(MAKEFLAGS='' make -s)" made
refuses 1 'make rule' make-step depfile part.s part.o

home=$(make-step home)
home=${home//\\/}
[[ -f ${home#?:}/trackmill.mk ]] || fail "$home lacks the rules"
under_wine || equal "$(make-step find no-such-program make)" make
