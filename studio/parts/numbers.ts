export function clamp(value: number, least: number, most: number): number {
    return Math.max(least, Math.min(value, most));
}

export function grouped(value: number): string {
    return value.toLocaleString('en');
}

export function percent(share: number): string {
    return `${100 * share}%`;
}
