// Starts the UI: all that the single file does.

// The engine comes first, so that it compiles while the rest is read.
import '../page/transport.js';
import './fluent.js';

export { started } from '../../../../ui/main.js';
