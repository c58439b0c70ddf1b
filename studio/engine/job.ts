// The commands that one change of the settings calls for, which the next change cancels.
import {Engine} from './engine';
import {Command, Outcome, Progress} from './protocol';

/** Bad input, in words for the user. */
export class Refusal extends Error {}

export class Cancelled extends Error {}

// A quick command may finish although it is out of date, or a drag would show nothing until its
// end.
const GRACE_MILLISECONDS = 150;

export class Job {
    isCancelled = false;
    private stop = () => {};

    constructor(private readonly engine: Engine,
                private readonly onProgress: (progress: Progress) => void = () => {}) {}

    cancel(): void {
        if (!this.isCancelled) {
            this.isCancelled = true;
            this.stop();
        }
    }

    /** For a command that takes a moment. */
    run(command: Command, ...moreWords: string[]): Promise<Outcome> {
        return this.runWithGrace(command, moreWords, GRACE_MILLISECONDS);
    }

    /** For a command that may take long. */
    runLong(command: Command, ...moreWords: string[]): Promise<Outcome> {
        return this.runWithGrace(command, moreWords, 0);
    }

    /** Waits, unless the job is cancelled. */
    pause(milliseconds: number): Promise<void> {
        return new Promise(resolve => {
            this.stop = resolve;
            setTimeout(resolve, this.isCancelled ? 0 : milliseconds);
        });
    }

    private async runWithGrace({words, files}: Command, more: string[], grace: number) {
        if (this.isCancelled) {
            throw new Cancelled();
        }
        const graceEnd = performance.now() + grace;
        const running = this.engine.start({words: [...words, ...more], files}, this.onProgress);
        this.stop = () => setTimeout(running.stop, graceEnd - performance.now());
        const outcome = await running.outcome;
        if (!outcome) {
            throw new Cancelled();
        }
        if (outcome.status) {
            throw new Refusal(outcome.messages.join('\n'));
        }
        return outcome;
    }
}
