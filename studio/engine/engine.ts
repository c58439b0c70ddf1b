// Runs commands in workers, and keeps one ready so that a cancelled command delays no other.
import differenceStarts from 'built/differences.txt';
import packedPrograms from 'built/programs.wasm.gz';
import workerScript from 'built/worker.txt';

import {addUpDifferences} from './differences';
import {Command, CRASHED, failure, Order, Outcome, Progress, Reply} from './protocol';
import {scriptAddress} from './script-address';
import {unpack} from './unpack';

export interface Running {
    /** Is undefined if the command was stopped. */
    outcome: Promise<Outcome|undefined>;
    stop(): void;
}

const READY_WORKERS = 2;

export class Engine {
    private readonly script = scriptAddress(workerScript);
    private readonly idle: Worker[] = [];

    private constructor(private readonly programs: WebAssembly.Module) {
        this.replenish();
    }

    static async load(): Promise<Engine> {
        const bytes = new Uint8Array(await unpack(packedPrograms).arrayBuffer());
        JSON.parse(differenceStarts).forEach((start: number) => addUpDifferences(bytes, start));
        return new Engine(await WebAssembly.compile(bytes));
    }

    start(command: Command, onProgress: (progress: Progress) => void): Running {
        const worker = this.idle.pop() ?? new Worker(this.script);
        const order: Order = {...command, programs: this.programs};
        let settle: ((outcome?: Outcome) => void)|undefined;
        const outcome = new Promise<Outcome|undefined>(resolve => (settle = resolve));
        const end = (result?: Outcome) => {
            if (!settle) {
                return;
            }
            worker.onmessage = worker.onerror = null;
            if (result && result.status !== CRASHED && this.idle.length < READY_WORKERS) {
                this.idle.push(worker);
            } else {
                worker.terminate();
            }
            settle(result);
            settle = undefined;
            setTimeout(() => this.replenish());
        };
        worker.onmessage = ({data}: MessageEvent<Reply>) =>
            'progress' in data ? onProgress(data.progress) : end(data.outcome);
        worker.onerror = ({message}) => end(failure(command, message));
        worker.postMessage(order);
        return {outcome, stop: () => end()};
    }

    private replenish(): void {
        if (!this.idle.length) {
            this.idle.push(new Worker(this.script));
        }
    }
}
