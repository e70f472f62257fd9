import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 120, ignoreStrings: true, ignoreTemplateLiterals: true }],
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Users' words are always text.
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML' },
        { property: 'outerHTML' },
        { property: 'insertAdjacentHTML' },
      ],
    },
  },
  { files: ['cmd/rulec/internal/studio/**', 'gen/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.mjs', 'cmd/vscode/**'], languageOptions: { globals: globals.node } },
  { files: ['cmd/vscode/**/*.js'], languageOptions: { sourceType: 'commonjs' } },
];
