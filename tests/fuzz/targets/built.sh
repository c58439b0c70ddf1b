# shellcheck shell=bash
printf '\0\0\3\363\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1\0\0\3\351\0\0\0\1NuNu\0\0\3\362' >idle.exe
head -c 64 /dev/zero >zeros.bin
echo '{"parts": [{"id": "a", "file": "idle.exe", "duration": 50}, {"id": "b", "file": "idle.exe"}],
       "files": [{"id": "zeros", "file": "zeros.bin"}]}' >layout.json
adf-build -q --quick --allow-late layout.json -o demo.exe
echo '{"machine": "Falcon", "parts": [{"id": "a", "reserve": {}}]}' >falcon.json
adf-build -q --quick --draft falcon.json -o demo.prg
cp demo.prg demo.exe demo.exe.cache seeds
