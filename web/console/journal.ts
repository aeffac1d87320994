/** The styles of the audit trail. */
import "./styles/journal.css";
