// Puts Fluent where the desktop page's script tag does.

import * as FluentBundle from '@fluent/bundle';

Object.assign(window, { FluentBundle });
