import{t}from"./client-C9Dy0IUr.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t as e}from"./problem-dgGf5yGK.js";var r=n(`
    mutation DrawWithdraw($input: DrawWithdrawInput!) {
      result: drawWithdraw(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]),i=(n,e)=>t.mutation(r,{input:{roomId:n,date:e}});export{i as t};