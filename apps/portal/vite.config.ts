import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

/** `npx vite apps/portal` serves the source with hot reload, against a server on its default port. */
const SERVER = 'http://127.0.0.1:3000';

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ['tripdesk-source', ...defaultClientConditions] },
  build: {
    outDir: '../../dist/portal',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
  },
  server: { proxy: { '/api': { target: SERVER }, '/socket.io': { target: SERVER, ws: true } } },
});
