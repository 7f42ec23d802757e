import{l as e,n}from"./createReactComponent-Dg1ZXHEp.js";import{t}from"./fields-JTm6wLhT.js";import{n as r}from"./names-DwDbPhZn.js";import{t as i}from"./actionNames-Dq80JvOv.js";var a=n(`
    fragment EntryFields on AuditEntry {
      id
      at
      action
      from
      to
      reason
      actor {
        ...PersonFields
      }
      user {
        ...PersonFields
      }
    }
  `,[t]);function o({action:e,to:n}){let t=e===`reservation.miss_deadline`&&n&&r[n];return t?`${i(e)} → ${t}`:i(e)}function s({action:e,from:n,to:t}){if(!(/^(reservation|violation|pick)\./.test(e)||n===t))return[n,t].filter(Boolean).join(` → `)}var c=e({en:{intro:`Who changed what, and why, with the newest first.`,action:`Action`,place:`Place`,actor:`Done by`,by:e=>`by ${e}`,nobody:`System`,values:`Stored values`,none:`No entries`,noneHint:`Nothing in the log matches. Widen the period, or clear a filter.`},zh:{intro:`谁在何时做了什么、原因是什么，最新的排在最前。`,action:`操作`,place:`地点`,actor:`操作人`,by:e=>`操作人：${e}`,nobody:`系统`,values:`原始数据`,none:`没有日志`,noneHint:`没有符合条件的日志，请放宽时间范围或减少筛选条件。`}});export{s as i,a as n,o as r,c as t};