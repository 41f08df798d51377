import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('hedge-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
