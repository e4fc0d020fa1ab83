import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,js}', '**/*.spec.ts', '**/testing/**', '**/test/**', 'e2e/**'];
const NOT_PURE = ['^node:', '@plouf/(server|client)'];

/** Imports run one way: the files under `folder` may import nothing that matches `banned`. */
function layer(folder, banned) {
  const patterns = banned.map((regex) => ({
    regex,
    message: 'Imports run one way: see docs/architecture.md.',
  }));
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}
const siblings = (...folders) => `^(\\.\\./)+(${folders.join('|')})/`;

export default defineConfig(
  globalIgnores(['dist', 'data', '**/test-results', '**/playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      // French puts a no-break space before some punctuation.
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['client/src/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // State here is replaced, never mutated in place, so plain URLs, maps and sets are the right ones.
  { files: ['client/src/**'], rules: { 'svelte/prefer-svelte-reactivity': 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{shared,server}/src/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    // A choice must come out the same on any machine, and time and chance come in as arguments.
    files: ['shared/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto', 'console'],
      'no-restricted-properties': [
        'error',
        ...['random', 'log', 'log2', 'exp', 'pow'].map((property) => ({ object: 'Math', property })),
      ],
    },
  },
  {
    // The solver's inner loops index arrays by cell and berth numbers that are in range by construction.
    files: ['shared/src/solver/**', 'shared/bench/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer('shared/src', NOT_PURE),
  layer('shared/src/game', [...NOT_PURE, siblings('solver', 'protocol', 'text')]),
  layer('shared/src/protocol', [...NOT_PURE, siblings('solver', 'text')]),
  layer('server/src', ['@plouf/client']),
  layer('server/src/net', ['@plouf/client', siblings('cli')]),
  layer('server/src/rooms', ['@plouf/client', siblings('cli', 'net')]),
  layer('server/src/store', ['@plouf/client', siblings('cli', 'net', 'rooms')]),
  layer('client/src', ['@plouf/server']),
  layer('client/src/state', ['@plouf/server', siblings('pages', 'panels')]),
  layer('client/src/panels', ['@plouf/server', siblings('pages')]),
  layer('client/src/board', ['@plouf/server', 'socket\\.io', siblings('pages', 'panels', 'state')]),
);
