# shellcheck shell=bash
printf 'Hello to all!\n0123456789 (and more)\n' >seeds/plain
printf '\xef\xbb\xbfGrüße – e\xcc\x81…\r\n\r\n❤\xef\xb8\x8f\tŁódź\r' >seeds/saved
