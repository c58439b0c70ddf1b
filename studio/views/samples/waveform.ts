// A waveform, drawn in columns of pixels.
import {context, element, themeColor} from '../../parts/dom';

const PIXEL = 2;
const HEADROOM = 0.92;

export class Waveform {
    readonly root = element('canvas');
    private levels: ArrayLike<number> = [];

    constructor(private readonly ink: string) {
        new ResizeObserver(() => this.draw()).observe(this.root);
    }

    /** The loudest of the levels reaches the edge. */
    show(levels: ArrayLike<number>): void {
        this.levels = levels;
        this.draw();
    }

    private columns(count: number): [number, number][] {
        const step = this.levels.length / count;
        return Array.from({length: count}, (_, x) => {
            let least = Infinity, most = -Infinity;
            for (let at = Math.floor(x * step); at <= Math.ceil((x + 1) * step); at++) {
                const level = this.levels[at] ?? 0;
                least = Math.min(least, level);
                most = Math.max(most, level);
            }
            return [least, most];
        });
    }

    private draw(): void {
        const canvas = this.root;
        canvas.width = Math.ceil(canvas.clientWidth / PIXEL);
        canvas.height = Math.ceil(canvas.clientHeight / PIXEL);
        const pen = context(canvas), columns = this.columns(canvas.width);
        const middle = canvas.height / 2;
        const scale = HEADROOM * middle / (Math.max(...columns.flat().map(Math.abs)) || 1);
        pen.fillStyle = themeColor(this.ink);
        columns.forEach(([least, most], x) => {
            const top = Math.round(middle - most * scale);
            pen.fillRect(x, top, 1, Math.max(1, Math.round(middle - least * scale) - top));
        });
    }
}
