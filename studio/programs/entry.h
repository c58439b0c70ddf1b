// Is put before each program, to give its main the name ENTRY for the linker.
int main(int argc, char **argv) __asm__(ENTRY);
