export const EXAMPLES = {
  csv: {
    data: `id,txn_date,qty,amt,vendor
1001,03/02/2024,2,100.50,Acme
1002,11/02/2024,1,18.00,Globex
1003,05/03/2024,4,7.25,Initech
1004,12/03/2024,3,42.00,Acme
`,
    hints: `txn_date is a date
rename amt to amount
total is qty times amount
`,
  },
  paths: {
    data: `/data/CLIENT-ABC/2024/Q1/report.csv
/data/CLIENT-ABC/2024/Q2/report.csv
/data/CLIENT-XYZ/2023/Q4/report.csv
`,
    hints: `folders starting with CLIENT- hold the customer
the year folder is the fiscal year
@quarter_expansion
`,
  },
};
