// What the shell asks of each of the four views.
import {Job} from '../engine/job';
import {Command, NamedBytes, Outcome} from '../engine/protocol';
import {Controls} from '../options/controls';
import {Settings} from '../options/settings';

export interface Work {
    job: Job;
    command: Command;
    /** Waits until a drag has come to rest. Call it before anything long. */
    settle(): Promise<void>;
}

export interface View {
    readonly panel: HTMLElement[];
    readonly stage: HTMLElement;
    /** Takes a dropped file, or throws a Refusal and stays as it was. */
    open(job: Job, file: NamedBytes): Promise<void>;
    /** The command line that makes the downloads. */
    command(): Command;
    /** Runs it, and shows the result. */
    run(work: Work): Promise<Outcome>;
    /** Another view has come to the front. */
    leave?(): void;
}

export interface ViewKind {
    title: string;
    command: string;
    /** What can be dropped on it. */
    takes: string;
    create(settings: Settings, controls: Controls): View;
}
