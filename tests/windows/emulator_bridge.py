"""emulator_bridge.py FOLDER DRIVE_C: runs Linux's FS-UAE for each request of emulator_stand_in.c."""

import re
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path


def for_linux(text: str) -> str:
    return re.sub(r"\b([CZ]):/", lambda drive: f"{sys.argv[2]}/" if drive[1] == "C" else "/", text)


def serve(port: int, request: list[str]) -> None:
    configuration = Path(for_linux(request[0]))
    configuration.write_text(for_linux(configuration.read_text("utf-8")), "utf-8")
    environment = {"HOME": str(configuration.parent), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    if request[2]:
        environment["SDL_VIDEO_DUMMY_SAVE_FRAMES"] = "1"
    else:  # in place of a desktop for the hidden window
        environment |= {"SDL_VIDEODRIVER": "offscreen", "LIBGL_ALWAYS_SOFTWARE": "1"}
    with socket.create_server(("127.0.0.1", port)) as server, server.accept()[0] as line:
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with subprocess.Popen(["fs-uae", configuration], bufsize=0, cwd=for_linux(request[1]), env=environment,
                              stdin=subprocess.PIPE, stdout=line.fileno(), stderr=subprocess.DEVNULL) as emulator:
            assert emulator.stdin
            try:
                while text := line.recv(4096):
                    emulator.stdin.write(text.rstrip(b"\0"))
                    if text.endswith(b"\0"):
                        emulator.stdin.close()
            except ConnectionResetError:
                pass
            finally:
                emulator.kill()


while True:
    for path in Path(sys.argv[1]).glob("[0-9]*.request"):
        threading.Thread(target=serve, args=(int(path.stem), path.read_text("utf-8").split("\n"))).start()
        path.unlink()
    time.sleep(0.02)
