-- Uses the server through Neovim's own commands, and prints what a person would see.
local function wait_for(what, ready)
  assert(vim.wait(60000, ready, 10), 'Neovim never got ' .. what)
end

local function floating_text()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= '' then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), '\n')
    end
  end
end

local seen = {}
vim.cmd.edit('query.sql')
wait_for('diagnostics', function() return #vim.diagnostic.get(0) > 0 end)
local diagnostic = vim.diagnostic.get(0)[1]
seen.message = diagnostic.message
seen.marked = vim.api.nvim_buf_get_text(0, diagnostic.lnum, diagnostic.col, diagnostic.end_lnum, diagnostic.end_col, {})[1]

vim.fn.search('titel')
vim.lsp.buf.code_action({ apply = true })
wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = vim.fn.getline('.')

vim.fn.search('select', 'b')
wait_for('tokens', function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos()[1].type

vim.fn.search('delete')
vim.lsp.buf.hover()
wait_for('a hover', floating_text)
seen.hover = floating_text()

vim.fn.append('$', 'select * from book b join author a on ')
local asked = { textDocument = vim.lsp.util.make_text_document_params(), position = { line = 2, character = 38 } }
local client = vim.lsp.get_clients({ name = 'clausewise' })[1]
seen.completion = client:request_sync('textDocument/completion', asked, 60000, vim.fn.bufnr()).result.items[1].label

vim.fn.search('author')
vim.lsp.buf.definition()
wait_for('the definition', function() return vim.fn.expand('%:t') ~= 'query.sql' end)
seen.definition = vim.fn.expand('%:t') .. ' ' .. vim.fn.expand('<cword>')

io.stdout:write(vim.json.encode(seen))
