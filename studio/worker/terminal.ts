// Splits what a command writes to its terminal into messages and progress.
import {Progress} from '../engine/protocol';

const ERASE_LINE = '\x1b[K';

export class Terminal {
    readonly messages: string[] = [];
    private readonly decoder = new TextDecoder();
    private line = '';

    constructor(private readonly onProgress: (progress: Progress) => void) {}

    put(byte: number): void {
        this.line += this.decoder.decode(Uint8Array.of(byte), {stream: true});
        if (this.line.endsWith('\n')) {
            this.messages.push(this.line.trim());
            this.line = '';
        } else if (this.line.endsWith(ERASE_LINE)) {
            const parts = /: ([^\d,]+)(?:(\d+)%)?/.exec(this.line.slice(0, -ERASE_LINE.length));
            this.line = '';
            if (parts?.[1]) {
                const percent = parts[2] ? Number(parts[2]) : undefined;
                this.onProgress({activity: parts[1].trim(), percent});
            }
        }
    }
}
