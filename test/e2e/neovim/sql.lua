local editor = dofile(vim.fs.dirname(arg[0]) .. '/editor.lua')
local seen = {}

local found = editor.first_diagnostic_of('query.sql')
seen.message = found.message
seen.marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]

vim.fn.search('titel')
vim.lsp.buf.code_action({ apply = true })
editor.wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = vim.fn.getline('.')

vim.fn.search('select', 'b')
editor.wait_for('tokens', function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos()[1].type

seen.hover = editor.hover_on('delete')

vim.fn.append('$', 'select * from book b join author a on ')
seen.completion = editor.first_completion_at_end()

vim.fn.search('author')
vim.lsp.buf.definition()
editor.wait_for('the definition', function() return vim.fn.expand('%:t') ~= 'query.sql' end)
seen.definition = vim.fn.expand('%:t') .. ' ' .. vim.fn.expand('<cword>')

io.stdout:write(vim.json.encode(seen))
