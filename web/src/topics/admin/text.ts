import { translate } from "../../text/language";

export const adminText = translate({
  en: {
    settings: {
      title: "Settings",
      students: "Who its students are",
      studentsHint: "Nobody else sees the round, but for its supervisors and admins.",
      zoneHint: "The times below, and those in notices, are on its clock.",
      starts: {
        proposeAt: "Supervisors offer topics from",
        chooseAt: "Students choose from",
        reviewAt: "Choosing closes",
        publishAt: "The review closes, and results come out",
        closesAt: "Picking from what remains closes",
      },
      maxChoices: "Choices for each student",
      confirmUnanswered: "Confirm picks that nobody answers in time",
      confirmUnansweredHint: "Otherwise they expire, and their places are free again.",
    },
    overview: {
      title: "Where it stands",
      published: (method: string) => `Published: ${method}`,
      figures: {
        supervisors: "Supervisors",
        topics: "Topics",
        places: "Places",
        listed: "Have a list",
        pending: "Unanswered",
        confirmed: "Confirmed",
        unplaced: "Without a topic",
      },
      delete: "Delete the round",
      deleteQuestion: (name: string) => `Delete “${name}”?`,
      deleteHint:
        "Its topics, lists and results go for good, and nobody is told. Export what you need first.",
    },
    advance: {
      PROPOSING: { name: "Open proposing now", intro: "Supervisors can then offer topics." },
      CHOOSING: {
        name: "Open choosing now",
        intro: "Students can then choose, and supervisors can add no more topics.",
      },
      REVIEWING: {
        name: "Close choosing now",
        intro: "Students can then choose no more, and the review goes on.",
      },
      PUBLISHING: {
        name: "Close the review now",
        intro:
          "Supervisors' rankings are then final, and unanswered picks are confirmed or expire, as the settings say.",
      },
      CLOSED: {
        name: "Close the round now",
        intro: "Nobody can then pick, and no allocation can be published.",
      },
    },
    allocation: {
      title: "Allocation",
      ready: "Publish one of these. It is made once, and everyone gets a notice.",
      notNow:
        "A preview on the lists as they stand. You can publish one once the review has ended, and until the round closes.",
      placed: "Placed",
      meanRank: "Average choice",
      shares: {
        first: "First choice",
        second: "Second",
        third: "Third",
        lower: "Lower",
        unplaced: "No topic",
      },
      methods: {
        STABLE:
          "No student and supervisor would both rather have each other. It goes by supervisors' rankings, and then by a draw. Listing few topics gains a student nothing.",
        LOTTERY:
          "Students take turns in the order of a draw, and supervisors' rankings are not used. Listing few topics gains a student nothing.",
        OPTIMAL:
          "It places the most students, with the best choices overall. But it rewards students who list few topics, at the cost of those who list many.",
      },
      publish: "Publish",
      question: (method: string) => `Publish: ${method}?`,
      publishHint: (placed: number, unplaced: number) =>
        `Students with a topic: ${placed}. Left to pick from what remains: ${unplaced}. This cannot be undone, though you can move students by hand.`,
    },
    supervisors: {
      add: "Add a supervisor",
      addHint: "They can offer topics and answer students in this round. They get no other rights.",
      none: "No supervisors yet",
      noneHint: "Add them one by one, or import a list.",
      supervisor: "Supervisor",
      topics: "Topics",
      places: "Places offered",
      quota: "Quota",
      quotaHint: "How many students they take over all their topics.",
      students: "Students",
      actions: "Actions",
      absent: "Deactivated",
      changeQuota: "Change quota",
      removeQuestion: (name: string) => `Remove ${name}?`,
      removeHint: "They can no longer offer topics in this round. Their account stays.",
    },
    files: {
      list: "List",
      importHint: "Supervisors first, then topics. People are named by username, and topics by title.",
      exportHint: "All but the results are laid out for importing. An empty list serves as a template.",
      results: "Results",
      columns: {
        supervisors: "Columns: supervisor, quota.",
        topics: "Columns: topic, supervisor. Optional: capacity, description, tags, eligibility.",
        preferences: "Columns: student, rank, topic. It replaces the list of each student that it names.",
        supervisor_rankings:
          "Columns: supervisor, rank, student. It replaces the ranking of each supervisor that it names.",
      },
    },
    students: {
      find: "Find a student",
      unplaced: "Without a topic",
      unplacedHint:
        "They have had a list or a pick. The exported results also name students who took no part.",
      noneUnplaced: "There is nobody.",
      place: "Place",
      placeAnyone: "Place a student",
      placeHint:
        "This replaces any topic that they have, and passes over eligibility rules. Places and quotas still hold.",
      student: "Student",
      topic: "Topic",
    },
  },
  zh: {
    settings: {
      title: "设置",
      students: "参加的学生",
      studentsHint: "除指导教师和管理员外，其他人看不到本批次。",
      zoneHint: "以下时间和通知中的时间均按此时区。",
      starts: {
        proposeAt: "课题申报开始",
        chooseAt: "学生选题开始",
        reviewAt: "学生选题截止",
        publishAt: "教师审核截止，开始发布结果",
        closesAt: "补选截止",
      },
      maxChoices: "每位学生的志愿数",
      confirmUnanswered: "教师逾期未处理的选题自动确认",
      confirmUnansweredHint: "否则选题过期，名额被释放。",
    },
    overview: {
      title: "当前进展",
      published: (method) => `已发布：${method}`,
      figures: {
        supervisors: "指导教师",
        topics: "课题",
        places: "名额",
        listed: "已填志愿",
        pending: "待确认",
        confirmed: "已确认",
        unplaced: "尚无课题",
      },
      delete: "删除批次",
      deleteQuestion: (name) => `删除“${name}”？`,
      deleteHint: "其中的课题、志愿和结果将被永久删除，且不会通知任何人。请先导出需要的数据。",
    },
    advance: {
      PROPOSING: { name: "立即开始申报", intro: "教师随即可以申报课题。" },
      CHOOSING: { name: "立即开始选题", intro: "学生随即可以选题，教师不能再新增课题。" },
      REVIEWING: { name: "立即截止选题", intro: "学生不能再选题，教师继续审核。" },
      PUBLISHING: { name: "立即截止审核", intro: "教师的排序不能再修改，未处理的选题按设置自动确认或过期。" },
      CLOSED: { name: "立即结束批次", intro: "学生不能再补选，分配结果也不能再发布。" },
    },
    allocation: {
      title: "统一分配",
      ready: "请选择一种方式发布。分配只进行一次，所有人都会收到通知。",
      notNow: "以下是按当前志愿的预览。审核截止后、批次结束前可以发布。",
      placed: "获得课题",
      meanRank: "平均志愿位次",
      shares: {
        first: "第一志愿",
        second: "第二志愿",
        third: "第三志愿",
        lower: "其余志愿",
        unplaced: "未获课题",
      },
      methods: {
        STABLE:
          "不会出现师生双方都更想选择对方的情况。先按教师的排序，再按抽签顺序。学生少填志愿不会占到便宜。",
        LOTTERY: "学生按抽签顺序依次获得课题，不考虑教师的排序。学生少填志愿不会占到便宜。",
        OPTIMAL: "获得课题的学生最多，总体志愿位次最靠前。但少填志愿的学生会占便宜，多填的学生会吃亏。",
      },
      publish: "发布",
      question: (method) => `按“${method}”发布？`,
      publishHint: (placed, unplaced) =>
        `${placed} 名学生获得课题，${unplaced} 名需要补选。发布后不能撤销，但可以手动调整个别学生。`,
    },
    supervisors: {
      add: "添加指导教师",
      addHint: "他们可以在本批次申报课题、审核学生，不会获得其他权限。",
      none: "还没有指导教师",
      noneHint: "可以逐个添加，也可以导入名单。",
      supervisor: "指导教师",
      topics: "课题数",
      places: "课题名额",
      quota: "总名额",
      quotaHint: "该教师所有课题合计可接收的学生数。",
      students: "学生数",
      actions: "操作",
      absent: "已停用",
      changeQuota: "修改名额",
      removeQuestion: (name) => `移除 ${name}？`,
      removeHint: "该教师不能再在本批次申报课题，账号不受影响。",
    },
    files: {
      list: "名单",
      importHint: "请先导入指导教师，再导入课题。人员填用户名，课题填题目。",
      exportHint: "除选题结果外，导出文件的格式均可用于导入。空名单可用作模板。",
      results: "选题结果",
      columns: {
        supervisors: "必填列：指导教师、名额。",
        topics: "必填列：课题、指导教师。可选列：名额、简介、标签、资格规则。",
        preferences: "必填列：学生、顺序、课题。将替换文件中每位学生的志愿。",
        supervisor_rankings: "必填列：指导教师、顺序、学生。将替换文件中每位教师的排序。",
      },
    },
    students: {
      find: "查找学生",
      unplaced: "尚无课题",
      unplacedHint: "他们填过志愿或选过题。导出的结果中还包括未参加的学生。",
      noneUnplaced: "没有这样的学生。",
      place: "安排",
      placeAnyone: "手动安排学生",
      placeHint: "将替换该学生现有的课题，且不受资格规则限制，但不能超出名额。",
      student: "学生",
      topic: "课题",
    },
  },
});
