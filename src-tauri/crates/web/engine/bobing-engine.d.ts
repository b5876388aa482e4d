// The bindings that `cargo xtask web` makes from `src`.

declare module 'bobing-engine' {
  export default function init(options: { module_or_path: WebAssembly.Module | ArrayBuffer | string }): Promise<unknown>;
  export function __wbg_reset_state(): void;
  export function run(name: string, args: string): string;
  export function close(): void;
  export function version(): string;
  export function export_document(args: string): Uint8Array;
  export function export_history(): Uint8Array;
  export function merge_history(bytes: Uint8Array): string;
  export function games_in(bytes: Uint8Array): number;
  export function names_read(result: string): string;
  export class Simulation {
    constructor(args: string);
    play_batch(): boolean;
    so_far(): string;
    free(): void;
  }
}

declare module 'bobing-extras' {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function __wbg_reset_state(): void;
  export function read_names(text: string): string;
  export function write_xlsx(workbook: Uint8Array): Uint8Array;
}
