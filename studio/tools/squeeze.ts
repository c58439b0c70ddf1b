// squeeze MODULE OUTPUT.gz packs the module, and prints where its blocks of differences begin.
import {readFileSync, writeFileSync} from 'fs';
import {argv, stdout} from 'process';
import {deflateRawSync, gzipSync} from 'zlib';

import {BLOCK_BYTES, takeDifferences} from '../engine/differences';

const ALIGNMENTS = [0, 1, 2, 3];
const LEAST_GAIN = 256;  // bytes

const [input = '', output = ''] = argv.slice(2);
const bytes = Uint8Array.from(readFileSync(input));

function gainAt(start: number): number {
    const block = bytes.slice(start, start + BLOCK_BYTES), before = deflateRawSync(block).length;
    takeDifferences(block, 0);
    return before - deflateRawSync(block).length;
}

const starts = [];
for (let at = 0; at + BLOCK_BYTES + ALIGNMENTS.length <= bytes.length; at += BLOCK_BYTES) {
    const gains = ALIGNMENTS.map(shift => gainAt(at + shift)), best = Math.max(...gains);
    if (best >= LEAST_GAIN) {
        at += gains.indexOf(best);
        takeDifferences(bytes, at);
        starts.push(at);
    }
}
writeFileSync(output, gzipSync(bytes, {level: 9}));
stdout.write(JSON.stringify(starts));
