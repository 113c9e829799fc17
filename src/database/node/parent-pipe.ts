import { Socket } from 'node:net';
import { isWindows, removeTemporaryFolder } from './temporary-folder.js';

/** Gives the pipe from the parent, which closes however the parent ends. This process then removes `folder`, and ends. */
export function parentPipe(folder: string | undefined): Socket {
  const end = () => {
    try {
      if (folder && !isWindows) removeTemporaryFolder(folder);
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  };
  return new Socket({ fd: 0, readable: true, writable: false }).on('error', end).on('close', end);
}
