// What the page finds on `window` before its modules run.

type Bundle = import('@fluent/bundle').FluentBundle;

interface Window {
  FluentBundle: typeof import('@fluent/bundle');
  __TAURI__: {
    core: { invoke(command: string, args?: object, options?: object): Promise<any> };
    window: { getCurrentWindow(): { close(): Promise<void>; isFullscreen(): Promise<boolean>; setFullscreen(on: boolean): Promise<void> } };
    event: { listen(name: string, handler: (event: { payload: any }) => void): Promise<() => void> };
  };
}
