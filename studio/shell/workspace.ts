// Holds one view, and runs its command again whenever something changes.
import {Engine} from '../engine/engine';
import {Job, Refusal} from '../engine/job';
import {NamedBytes} from '../engine/protocol';
import {Controls} from '../options/controls';
import {Settings} from '../options/settings';
import {Table} from '../options/table';
import {element} from '../parts/dom';
import {readFile} from '../parts/files';

import {Footer} from './footer';
import {View, ViewKind} from './view';

// Changes that come closer together than this are a drag.
const DRAG_MILLISECONDS = 200;

export class Workspace {
    readonly root: HTMLElement;
    readonly view: View;
    private readonly footer = new Footer();
    private job?: Job;
    /** A change must not cancel this, and waits for it. */
    private opening?: File;
    private working = Promise.resolve();
    private lastChange = -Infinity;

    constructor(private readonly engine: Engine, kind: ViewKind, table: Table) {
        const settings = new Settings(table);
        const controls = new Controls(
            settings, (file, take) => readFile(file).then(take, reason => this.refuse(reason)));
        this.view = kind.create(settings, controls);
        this.root = element(
            'section', {id: kind.title.toLowerCase(), role: 'tabpanel', 'aria-label': kind.title},
            element('aside', {'aria-label': 'Settings'}, ...this.view.panel), this.view.stage,
            this.footer.root);
        settings.listen(() => this.update());
        this.update();
    }

    /** A file that is refused leaves everything as it was. */
    open(file: File): void {
        this.opening = file;
        this.replaceJob(async job => {
            const reason = await this.tryToOpen(job, file);
            if (job.isCancelled) {
                return;
            }
            this.opening = undefined;
            if (!reason) {
                return this.update();
            }
            if (!this.footer.isCurrent) {
                await this.convert(job, false).catch(() => {});
            }
            throw reason;
        });
    }

    private tryToOpen(job: Job, file: File): Promise<unknown> {
        return readFile(file).then(read => this.view.open(job, read)).catch(reason => reason);
    }

    private update(): void {
        const isDrag = performance.now() - this.lastChange < DRAG_MILLISECONDS;
        this.lastChange = performance.now();
        this.footer.withhold();
        if (!this.opening) {
            this.replaceJob(job => this.convert(job, isDrag));
        }
    }

    private async convert(job: Job, isDrag: boolean): Promise<void> {
        const command = this.view.command();
        this.footer.showCommand(command.words);
        const settle = () => isDrag ? job.pause(DRAG_MILLISECONDS) : Promise.resolve();
        const outcome = await this.view.run({job, command, settle});
        if (!job.isCancelled) {
            this.finish(outcome.written, outcome.messages);
        }
    }

    // Only the newest of the jobs that wait for a cancelled one to end is begun.
    private replaceJob(work: (job: Job) => Promise<void>): void {
        this.job?.cancel();
        const job = new Job(this.engine, progress => this.footer.showProgress(progress));
        this.job = job;
        this.root.dataset.state = 'working';
        this.footer.showProgress({activity: 'working'});
        this.working = this.working.then(() => job.isCancelled ? undefined : work(job))
                           .catch(reason => job.isCancelled ? undefined : this.refuse(reason));
    }

    private finish(files: NamedBytes[], messages: string[]): void {
        this.footer.offer(files);
        this.footer.showMessage(messages.join('\n'));
        this.root.dataset.state = 'done';
    }

    private refuse(reason: unknown): void {
        this.footer.showMessage(reason instanceof Refusal ? reason.message : `studio: ${reason}`);
        this.root.dataset.state = 'refused';
    }
}
