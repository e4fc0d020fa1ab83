// The container's health check, since the image has neither curl nor wget.
const { PORT, BASE_PATH = '' } = process.env;
const path = [...BASE_PATH.split('/').filter(Boolean), 'healthz'].join('/');
const response = await fetch(`http://127.0.0.1:${PORT}/${path}`);
process.exit(response.ok ? 0 : 1);
