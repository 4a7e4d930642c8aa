import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', 'test/**'];
const FRAMEWORK = ['@nestjs/*', 'typeorm', 'pg', 'bullmq', 'ioredis', '#platform'];
const forbid = (group, message) => [
  'error',
  { patterns: [{ group: group.map((name) => name.replace('#', '\\#')), message }] },
];

export default defineConfig(
  { ignores: ['dist', '.data'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      // The rule's own `ignoreExternal` resolves every import again for every file, which doubles the whole run.
      'import-x/ignore': ['node_modules'],
      'import-x/cache': { lifetime: Infinity },
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [
        createTypeScriptImportResolver({
          conditionNames: ['tripdesk-source', 'types', 'import', 'node', 'default'],
        }),
      ],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // TypeORM's entities and Nest's options are classes that only describe a shape.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // The source has no enums, and the search for them is slow.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      'import-x/no-cycle': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: 'It leaks on Node 20: use `withSignal`.' },
      ],
    },
  },
  {
    files: ['libs/{travel,datum,gazetteer,policy,planner,language,likings,contracts}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': forbid([...FRAMEWORK, 'node:*'], 'This library is pure: pass data in.'),
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], CallExpression[callee.object.name=/^Date(Time)?$/][callee.property.name='now']",
          message: 'This library has no clock: pass the time in.',
        },
      ],
    },
  },
  {
    files: ['libs/{runtime,agents,suppliers,destinations,tables,shipped,signals}/**'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': forbid(FRAMEWORK, 'This library receives small interfaces instead.') },
  },
  {
    files: ['apps/portal/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.ts']),
    extends: [tseslint.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'import-x/no-cycle': 'off',
    },
  },
);
