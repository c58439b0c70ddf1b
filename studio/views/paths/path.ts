// A path file for motion-table, as the user edits it. Its first two channels are x and y.
import schema from '../../../schemas/path.json';
import {Refusal} from '../../engine/job';
import {NamedBytes} from '../../engine/protocol';
import {clamp} from '../../parts/numbers';

export interface Key {
    frame: number;
    stop?: boolean;
    interpolation?: string;
    [channel: string]: number|boolean|string|undefined;
}

interface Contents {
    channels?: string[];
    scale?: number;
    loop?: number;
    interpolation?: string;
    keys: Key[];
}

export const INTERPOLATIONS = schema.properties.interpolation.enum;
const LAST_FRAME = schema.properties.loop.maximum;
const NEW_KEY_FRAMES = 40;

const FLIGHT = [[0, 30, 150], [50, 150, 30], [100, 285, 70], [150, 230, 205], [200, 110, 175]];

// The command allows comments, and a comma after the last item.
function parseLoosely(text: string): Contents {
    const keepText = (match: string) => match.startsWith('"') ? match : '';
    return JSON.parse(text.replace(/"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g, keepText)
                          .replace(/"(?:\\.|[^"\\])*"|,(?=\s*[\]}])/g, keepText));
}

export class Path {
    contents: Contents = {loop: 250, keys: FLIGHT.map(([frame = 0, x, y]) => ({frame, x, y}))};
    selected = 0;
    private name = 'path.json';

    constructor(private readonly onChange: () => void) {}

    /** For a file that the command has accepted. */
    load({name, bytes}: NamedBytes): void {
        const contents = parseLoosely(new TextDecoder().decode(bytes));
        if (contents.channels?.length === 1) {
            throw new Refusal(`${name}: has one channel, and this view needs two for x and y`);
        }
        this.contents = contents;
        this.name = name;
        this.selected = 0;
        this.onChange();
    }

    /** With a line for each key. */
    get file(): NamedBytes {
        const spaced = (value: unknown) => JSON.stringify(value, null, 1).replace(/\n ?/g, ' ');
        const {keys, ...rest} = this.contents;
        const members = Object.entries(rest).filter(([, value]) => value !== undefined);
        const text = [
            '{',
            ...members.map(([name, value]) => `  "${name}": ${spaced(value)},`),
            '  "keys": [',
            keys.map(key => `    ${spaced(key)}`).join(',\n'),
            '  ]',
            '}\n',
        ].join('\n');
        return {name: this.name, bytes: new TextEncoder().encode(text)};
    }

    get key(): Key {
        return this.contents.keys[this.selected] as Key;
    }

    get lastFrame(): number {
        return this.contents.keys[this.contents.keys.length - 1]?.frame ?? 0;
    }

    placeOf(key: Key): [number, number] {
        const [x = 'x', y = 'y'] = this.contents.channels ?? [];
        return [Number(key[x]), Number(key[y])];
    }

    moveKey(x: number, y: number): void {
        const [across = 'x', down = 'y'] = this.contents.channels ?? [];
        this.editKey({[across]: x, [down]: y});
    }

    /** A key cannot pass its neighbours, and the first of a loop stays at frame 0. */
    timeKey(frame: number): void {
        const {keys, loop} = this.contents;
        const least = (keys[this.selected - 1]?.frame ?? -1) + 1;
        const next = keys[this.selected + 1]?.frame ?? loop ?? LAST_FRAME + 1;
        this.editKey(
            {frame: clamp(Math.round(frame), least, loop && !this.selected ? 0 : next - 1)});
    }

    editKey(change: Partial<Key>): void {
        Object.assign(this.key, change);
        this.onChange();
    }

    setLoop(frame: number|undefined): void {
        this.contents.loop = frame && clamp(Math.round(frame), this.lastFrame + 1, LAST_FRAME);
        if (frame) {
            (this.contents.keys[0] as Key).frame = 0;
        }
        this.onChange();
    }

    toggleLoop(isOn: boolean): void {
        this.setLoop(isOn ? this.lastFrame + NEW_KEY_FRAMES : undefined);
    }

    /** The frame for a key after the chosen one: halfway to the next, if there is room. */
    get freeFrame(): number|undefined {
        const {frame} = this.key, {keys, loop} = this.contents;
        const next = keys[this.selected + 1]?.frame ?? loop ?? frame + 2 * NEW_KEY_FRAMES;
        return next - frame > 1 ? (frame + next) >> 1 : undefined;
    }

    addKey(frame: number, x: number, y: number): void {
        this.contents.keys.splice(this.selected + 1, 0, {...this.key, frame, stop: undefined});
        this.selected++;
        this.moveKey(x, y);
    }

    removeKey(): void {
        const {keys, loop} = this.contents;
        if (keys.length > 1) {
            keys.splice(this.selected, 1);
            this.selected = Math.min(this.selected, keys.length - 1);
            this.setLoop(loop);
        }
    }

    select(index: number): void {
        this.selected = index;
    }
}
