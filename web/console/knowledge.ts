import "./studio/passages.css";
